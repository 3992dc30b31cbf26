"""One deal, with each of its parts told in many ways. All must be read alike."""

import pytest
from meanings import RIGHT, judged

import cribbage as cb
from cribbage.referee import read_typed

PARTS = {
    "seat": "Bob dealt, as it happens.",
    "score": "I was on 88 and he was on 92.",
    "hand": "I had 5 5 6 7 Q K.",
    "throw": "I gave him the queen and king.",
    "cut": "The cut was a 2.",
    "play": "I led the 7 and it went 8 6 9 5 K 5 K.",
}
MEANT = {
    "dealer": "them",
    "scores": [88, 92],
    "dealt": "5 5 6 7 Q K",
    "thrown": "Q K",
    "starter": "2",
    "play": "7 8 6 9 5 K 5 K",
}
WAYS = {
    "seat": """
        Not my crib | He didn't let me forget that it was his box | I didn't deal | I'm not dealer
        My wife's turn to deal | mums crib | Jack dealt | Jack's crib | Dealer was my brother
        Dealer? Him. | Who dealt: my uncle Ray | The crib was Bob's | Crib belongs to Bob
        I was the non-dealer | I am pone this time | Playing as pone | Bob has the box | opp's deal
        Dealt by Aunt May | Bob to deal | Dealer: no | My crib? No. | The app dealt | Bob (dealer)
        It was the other guy's crib | Mr. Smith was dealing | Deal: Bob | the deal was with Bob
        Their crib, sadly | Crib to Bob | Zoë dealt | BOB'S CRIB | she's dealing | Opp crib
        Bob shuffled and dealt | Grandpa Joe was the dealer | Crib: not mine | Whose crib: his
        Dealer: Bob (me pone) | I had first count | I'm pone, Bob is dealer | Pone: me
        Bob's the dealer | Bob dealt me this | vs Bob, who dealt | Bob is ahead and dealing
        Bob was at the window with the crib | theirs | I'm behind and pone | Bob has the deal
        It's Bob who deals | I don't have the crib | Bob gets the crib | OPP DEALER | Crib is his
        Crib - opp | Deal was his | Bob on deal | Bob's turn as dealer | Dealer=Bob
        Non-dealer here | My nan's box | The bot's crib | Bob doing the dealing | Crib goes to Bob
        Sitting pone | At my crib club, Bob dealt | Opp to get the crib | Bob (crib)
        Whose crib: Bob's | Dealer: Uncle Bob | Up against the dealer
        Against the computer, its crib | You were dealing | ur crib | With the deal his
        Name: Walt\\nDealer: Bob\\nPone: Walt | Walt (me) was pone | It dealt
        Bob won the cut and dealt | No crib for me | Crib owner: Bob | Whose deal? Bob's | My lead
        Dealer → Bob | Bob = dealer | Bob had first crib | Deal passed to Bob | Cards dealt by Bob
        Dealer (Bob) | computers crib | Pone (me) | Trailing the dealer
        D: Bob | I count first | I get first show | Dealer is on 92, I am on 88
        I need 33 (on 88), dealer is on 92 | Me 88, dealer 92 | My 88 to the dealer's 92
    """,
    "score": """
        88-92 | Score 88 to 92 | 92-88 to him | 92-88 Bob | I'm down 92-88 | He led 92 to 88
        Bob 92, me 88 | 92 him 88 me | 88 (me) - 92 (Bob) | 92-88 (his first) | 88-92*
        I need 33, he needs 29 | 33 to go for me, 29 to go for Bob | I'm on 88 and he needs 29
        Down 4, 88 to 92 | Game 3 of 5, and 88 plays 92 | Bob was ahead by 4 at 92-88
        Table 4, round 2: me 88, Bob 92 | 14 March 2026, 7:30 pm. 88-92 | 92-88 in his favour
        One game all, and I trailed 88-92 | He's at 92, I'm at 88 | Trailing Bob 92-88
        My 88 to his 92 | Bob: 92\\nMe: 88 | 92 to 88 against me | Pone 88, dealer 92
        I had 88 points and Bob had 92 points | Losing 88–92 | 88:92 | Score (Bob/me): 92/88
        92-88 (I'm the 88) | Playing to 121, 88-92 | 88 v 92 | Bob's winning, 92-88
        I'm 67 and new to this. The score was 88-92. | we were at 88 and 92
        eighty-eight to ninety-two | I was in hole 88, Bob in hole 92 | He was beating me 92-88
        Up 2 games to 1 but down 88-92 | Fourth street, 88 for me and 92 for Bob | me88 opp92
        Bob was 4 ahead of me, 92 to 88 | Score: 88 - 92 (me - Bob) | 3/14 league night, 88-92
        Me: 88 pts, Bob: 92 pts | Bob leads 92–88 | I trail by four, 88-92 | 88 - 92 Bob's favor
        Board: 88/92 | Pegs at 88 (mine) and 92 (his) | I'm at 88 to Bob's 92 | Bob 92 : 88 me
        Game 2 of 3. I'm 88, he's 92 | 92-88 down | I need 33 (88) and he needs 29 (92)
        Hand 9 of the 2nd game, me 88 vs 92 | Behind, 88 vs. 92 | 88 me / 92 them
        Bob's got 92, I've 88 | We've been playing for 40 years. Last night it was 92-88 to Bob
        Slightly behind, 88-92 | The bot is up 92-88 | Fell behind 92-88
        I was 4 behind at 88 | He's 4 up on me at 92 | 92-88 in favor of Bob | He had a 92-88 lead
    """,
    "hand": """
        5567QK | I got two fives, a six, a seven, a queen and a king | K-Q-7-6-5-5
        Dealt a pair of 5s, 6, 7, Q and K | My hand was five five six seven queen king
        I looked down at 5, 5, 6, 7, Q, K (no flush) | [5] [5] [6] [7] [Q] [K] | 5/5/6/7/Q/K
        5\\n5\\n6\\n7\\nQ\\nK | Cards:\\n5 5 6 7 Q K | 2 fives, 6, 7, queen & king | 5.5.6.7.Q.K
        I was dealt a 5, another 5, a 6, a 7, a Q and a K | 5 5 6 7 with a Q and K
        5; 5; 6; 7; Q; K | I had a 6 and a 7, two 5's, and the queen and king
        He dealt me 5 5 6 7 Q K | I kept 5 5 6 7 | Two 5s, one 6, one 7, one queen, one king
        5 5 6 7 plus queen king | 5 5 6 7 q k | What would you keep from 5 5 6 7 Q K?
        I had two fives, a nice 6 and 7, and a useless Q and K
        A pair of fives (hearts and clubs), 6, 7, Q, K | He gave me 5 5 6 7 Q K
        5 - 5 - 6 - 7 - Q - K | Fives of clubs and spades, 6, 7, queen, king
        Hearts: 5 6 7, clubs: 5 Q K | 5|5|6|7|Q|K
        Clubs: 5 6 7 Q\\nHearts: 5\\nSpades: K | ♣ 5 6 7\\n♥ 5 Q\\n♠ K
        H5 C5 D6 S7 HQ SK | [9:43 PM] Me: 5 5 6 7 Q K
        Five. Five. Six. Seven. Queen. King.
    """,
    "throw": """
        Binned the Q and K | QK to his crib | Away went the king and queen | Q-K | Kept 5 5 6 7
        I kept the fives, the 6 and the 7 | Tossed both face cards | I threw the two picture cards
        I thought about throwing 5 5 but gave him Q K | Threw Q K. Should I have thrown 6 7?
        Q K or 5 5? I went with Q K | Discards: king, queen | Held 5-5-6-7 and let the K-Q go
        I threw the king along with the queen | I discarded Q K, keeping 5 5 6 7 for 12
        Gave up K/Q (Bob says he would throw 5 5) | I threw Q K and he threw 3 4
        Rather than give him the fives I threw the Q and K | I threw Q K and kept the fives
        Keeping the fives together, I parted with the king and queen | Crib: Q K
        Threw Q K. Should I have kept 5 5 Q K and thrown 6 7? | Is Q K the right throw?
        The king went in his crib, and so did the queen | I wanted to keep the run and threw Q K
        Tossed Q K. The app said to toss 6 7. | Options: toss 5 5, or toss Q K. I threw Q K
        Gave him Q K as I didn't want to split 5 5 | Q and K over the table | I laid Q K away
        Threw Q K, would 6 7 have been better? | Discarded the K and Q, leaving me 5 5 6 7
        I let him have the Q and K | Discard: the paint | I threw Q K\\nBest discard: 5 5
        Hung on to 5 5 6 7 and the Q and K went to his crib | I settled on 5 5 6 7
        Bob: what did you throw?\\nMe: Q K
    """,
    "cut": """
        2 cut | Up came a deuce | Starter: two | A 2 was turned up | I cut him a 2 | 2 on top
        I was hoping for a 10 but cut a 2 | Cut was no help, a 2 | We got a 2 for the starter
        Needed an 8 and got a 2 on the cut | He turned over a two | Flip 2 | The turn card was the 2
        Cut a 2, 8 points | And the cut? A 2. | Cut = 2 | A lousy 2 came up | The deck gave us a 2
        Cut a 2, which gave me 12 | Community card 2
        And the cut is... 2! | Bob: and the cut?\\nMe: 2
    """,
    "play": """
        7 8 6 9 5 K 5 K | 7, 8 (15-2), 6 (21-3), 9 (30-5) // 5, K (15-2), 5, K (last), ouch
        me 7 7\\nBob 8 15 2\\nme 6 21 3\\nBob 9 30 5\\nme 5 5\\nBob K 15 2\\nme 5 20\\nBob K 30 1
        I led 7, he made 15, I ran it with 6, he got 4 with a 9. Then 5, K, 5, K.
        I played 7 6 5 5\\nHe played 8 9 K K | Me: 7, 6, 5, 5. Bob: 8, 9, K, K.
        7 (me), 8 (Bob), 6 (me), 9 (Bob), 5 (me), K (Bob), 5 (me), K (Bob)
        7 me, 8 him, 6 me, 9 him, 5 me, K him, 5 me, K him
        7 (8) 6 (9) 5 (K) 5 (K) with his in brackets
        7 > 8 > 6 > 9 > go > 5 > K > 5 > K and that was that | Pegging was 7-8-6-9, 5-K-5-K
        My 7 was met by an 8 for 2, my 6 made a run of 3, his 9 a run of 4. 5, K, 5, K followed.
        Round 1: 7 8 6 9\\nRound 2: 5 K 5 K\\nI pegged 3, he pegged 10. Hand 12, crib 4.
        I led 7, he put an 8 on my 7, I played 6, he 9. I led a 5, he hit my 5 with a K, 5, K.
        1. me 7\\n2. Bob 8\\n3. me 6\\n4. Bob 9\\n5. me 5\\n6. Bob K\\n7. me 5\\n8. Bob K
        He had 8 9 K K. Play went 7 8 6 9 5 K 5 K. Should I have led a 5 or the 6?
        I led a 7 (should have led a 5), he 8, me 6, he 9, me 5, he K, me 5, he had a K for last
        seven, eight fifteen two, six for three, nine for four and a go, five, king, five, king
        Pone 7, dealer 8, pone 6, dealer 9, pone 5, dealer K, pone 5, dealer K. Final score 103-108
        I opened with the 7, he got 2 with an 8, I took 3 with my 6, he scored 4 with the 9, 5 K 5 K
        First count 7 8 6 9, second count 5 K 5 K | me7 opp8 me6 opp9 me5 oppK me5 oppK
        He held 8 9 K K and the play went 7 8 6 9 5 K 5 K
        7 8 6 9\\n5 K 5 K\\nI got 12 and he got 2, with 4 more in the crib
    """,
}


def ways(part):
    lines = WAYS[part].strip().splitlines()
    return [way.strip().replace("\\n", "\n") for line in lines for way in line.split(" | ")]


def told(**changes):
    return "\n".join((PARTS | changes).values())


@pytest.mark.parametrize("part", WAYS)
def test_each_way_of_telling_a_part(part):
    # Nothing but the words under test may show who dealt.
    plain = {"throw": "Out went Q K.", "play": "7 8 6 9 5 K 5 K"} if part == "seat" else {}
    verdicts = {way: judged(told(**plain, **{part: way}), MEANT) for way in ways(part)}
    assert {way: why for way, (verdict, why) in verdicts.items() if verdict != RIGHT} == {}


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Dealer needs 4, I need 9. 3 4 5 9 J K, threw 9 K", "them; score: 112-117"),
        ("Dealer at 115, opp at 112. 3 4 5 9 J K, threw 9 K", "me; score: 115-112"),
        ("As pone on 88 against 92 I had 3 4 5 9 J K and threw 9 K", "them; score: 88-92"),
        ("Dealer dealt me 3 4 5 9 J K, I threw 9 K", "them;"),
        ("Had 3 4 5 9 J K, threw 9 K into the dealer's crib", "them;"),
        ("Pone: 3 4 5 9 J K, threw 9 K, cut a six", "them;"),
        ("Ann v Bob, Ann dealing. Bob held 3 4 5 9 J K and threw 9 K.", "them;"),
        ("Had 3 4 5 9 J K, tossed 9 K. Cut 6. It went 8 4 3 5 10 J 7 3", "me;"),
        ("His crib. I'm at 100 and he's 6 ahead. 3 4 5 9 J K, threw 9 K", "them; score: 100-106"),
        ("My deal. 3 4 5 J / 9 K / 6", "me; keep: 3 4 5 J; throw: 9 K; starter: 6"),
        ("My deal. Spades 3 4 5, hearts 9 J, club K. Threw 9 K", "me; hand: 3S 4S 5S 9H JH KC"),
    ],
)
def test_what_follows_from_the_rest(text, read):
    assert f'read as "dealer: {read}' in read_typed(text).notes[0]


@pytest.mark.parametrize("above", ["Bob's crib. You 29, Bob 41.", "Your crib, you 41, me 29."])
@pytest.mark.parametrize("throw", ["threw 9 K", "and out went the 9 and king"])
def test_you_may_be_either_player(above, throw):
    [deal] = read_typed(f"{above} I had 3 4 5 9 J K, {throw}").deals
    assert (deal.dealer, deal.scores) == (1, (29, 41))


def test_a_card_that_could_be_either_players_is_named():
    keyed = "dealer: them\nhand: 2 4 7 K 9 9\nthrow: 9 9\ncut: A\nplay: K Q 7 "
    note = cb.review(keyed + "2").notes[-1]
    assert "Card 4, the 2, could be either player's, and is taken for theirs" in note
    assert read_typed(keyed + "me 2").notes == read_typed(keyed + "them 2").notes == []
    with pytest.raises(cb.GameError, match=r'may be ".*them 2" or ".*me 2"'):
        read_typed("His crib. I had 2 4 7 K 9 9, threw the nines. Cut an ace. We played K Q 7 2")


def test_the_opponents_hand_does_not_make_them_the_typist():
    text = "Bob dealt\n5 5 6 7 Q K\nthrew Q K\nBob's hand was 8 9 K K"
    assert read_typed(text).deals[0].dealer == 1


def test_sentences_are_said_back():
    said = '"dealer: them; score: 88-92; hand: 5 5 6 7 Q K; throw: Q K; starter: 2", with no play'
    assert said in cb.review(told(play="Rotten luck.")).notes[-1]


@pytest.mark.parametrize(
    ("changes", "play"),
    [
        ({"play": "I led the 7, he played 8 for 2, and I forget the rest."}, "7 8"),
        ({"play": "I had 12, he had 8 and there were 4 in the crib."}, ""),
        ({"play": "So fifteen 2, 4, 6, 8, a pair is 10 and a run 13"}, ""),
        ({"play": "I led the 7, he 8. Thanks, Jack"}, "7 8"),
        ({"score": "", "throw": "Threw Q K. Me 88. Bob 92."}, MEANT["play"]),
        ({"play": "Another 5 would have been nice. Should I have led the 7?"}, ""),
        ({"play": "I led a 5, he paired it, I tripled, he 9, me 7 for 31, he K, me 6, he K, K"},
         "5 5 5 9 7 K 6 K"),
        ({"throw": "Threw Q, K, 2 turned up.", "cut": ""}, MEANT["play"]),
        ({"cut": PARTS["play"], "play": PARTS["cut"]}, MEANT["play"]),
        ({"score": "", "throw": "Threw Q K. The score was 88-92 at the time."}, MEANT["play"]),
    ],
    ids=lambda value: str(value)[-25:],
)  # fmt: skip
def test_other_plays_and_orders(changes, play):
    assert judged(told(**changes), MEANT | {"play": play}) == (RIGHT, "")


@pytest.mark.parametrize("score", ["Trailing Bob 92-88", "92 to 88 against me", "88-92 his favour"])
def test_a_keyed_score_with_a_rival_in_it_is_not_turned_round(score):
    text = f"Dealer: Bob\nScore: {score}\nHand: 5 5 6 7 Q K\nThrow: Q K"
    assert read_typed(text).deals[0].scores == (88, 92)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seat": "", "throw": "Threw Q K.", "play": ""}, "not clear who dealt"),
        (
            {"seat": "I count first.", "play": "", "throw": "Threw Q K, sitting dealer."},
            "both players",
        ),
        ({"seat": "Bob dealt. It was my crib."}, "both players the dealer"),
        (
            {"seat": "I dealt.", "throw": "Threw Q K."},
            "you dealt, but the play fits only if you led",
        ),
        ({"seat": "I dealt.", "throw": "Threw Q K.", "play": "7 8 6 9 5 K 5 K"}, "only if you led"),
        ({"score": "88*-92"}, "star on the score"),
        ({"hand": "I had 5 5 6 7 Q.", "play": "7 8 6 9, 5 K"}, '"5 5 6 7 Q" has 5'),
        ({"throw": "So what should go?"}, "named as the throw"),
        ({"throw": "I threw 2 3."}, "2 3 cannot come from"),
        ({"throw": "I threw Q K. Then I threw 5 5."}, "Did you throw Q K or 5 5"),
        ({"play": "Next I was dealt A 2 3 4 9 J."}, "more than one deal"),
        ({"play": "I led the 7, he played 8, I played a jack."}, "J cannot come.*hold no J"),
        ({"play": "I led the 7 and he played a 9 for 15."}, '"15" does not fit'),
        ({"play": "I led 7, he 8, me 6, he 9, me 5, he made 15, me 5, he K"}, "The play may be"),
        ({"play": "On and on.\n" * 300}, "up to 3,000 characters"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_refusal_names_its_cause(changes, cause):
    with pytest.raises(cb.GameError, match=cause):
        read_typed(told(**changes))
