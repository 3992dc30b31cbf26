"""Cards: reading, holding and drawing them. Internal."""

from cribbage.deck.assumed import NOTES, Ranking, Ranks, by_rank, lacks_suits, small_print
from cribbage.deck.card import DECK, Card, Cards, CardsLike, as_cards, cards, in_order, ranks_of
from cribbage.deck.card import bunch, contains, pieces, read, sized, tossed, typed
from cribbage.deck.drawing import Table, table
from cribbage.deck.grammar import RULES, Phrase, expanded, folded, numbers_in, pattern, scan
from cribbage.deck.grammar import VOCABULARY, word_in
from cribbage.deck.notation import FACES, FIVE, INVISIBLE, JACK, MAX_TEXT, PIPS, RANKS, SUITS, TEN
from cribbage.deck.notation import RANK_SPELLINGS, SUIT_SPELLINGS, bracketed
from cribbage.deck.notation import VALUES, CardError, Faces, Typed, parse, spell, tidy
from cribbage.deck.suits import check_deck, check_unmixed, includes, matches, taken
from cribbage.deck.words import KEYS, NUMBER_SPELLINGS, NUMBERS, WORDS
