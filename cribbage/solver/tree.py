"""The graph of the play unfolded into a tree, so that a node is one whole line."""

import numpy as np

from cribbage.compiler import kernel
from cribbage.data import Array
from cribbage.rules import GO
from cribbage.solver.graph import EDGE, NODE, Graph, compact, edge
from cribbage.solver.hands import SIZE, VALUE

_MOST_NODES = 2_000_000
# What a line has shown: the cards left of each rank, each seat's floor, and its node in the graph.
_KNOWN = np.dtype([("left", "i1", 14), ("floors", "i1", 2), ("node", "i4")])


@kernel
def _grow(graph: Graph, nodes: Array, edges: Array, known: Array) -> int:
    """Fill in the tree breadth first, leaving out what a line rules out; return its size."""
    made, offset, n = 1, 0, 0
    while n < made:
        source = graph.nodes[known[n].node]
        nodes[n] = source
        node, actor, slots = nodes[n], source.actor, 0
        node.edge, node.offset = made, offset
        for action in range(14):
            node.slot[action] = -1
            possible = known[n].left[action] and VALUE[action] > known[n].floors[actor]
            if source.slot[action] < 0 or not possible:
                continue
            node.slot[action], slots = slots, slots + 1
            offset += SIZE[node.held[actor] - 1] * (action != GO and node.held[actor] > 1)
            if node.final and action != GO:
                continue
            known[made], edges[made] = known[n], edge(graph, source, action)
            now, step = known[made], edges[made]
            if action == GO:
                now.floors[actor] = node.room
            else:
                now.left[action] -= 1
            # A go that their earlier goes make certain gets no node.
            while now.floors[graph.nodes[step.node].actor] >= graph.nodes[step.node].room:
                go = edge(graph, graph.nodes[step.node], GO)
                step.node = go.node
                for seat in range(2):
                    step.points[seat] += go.points[seat]
            now.node, step.node, made = step.node, made, made + 1
        n += 1
    return made


def unfold(ranks: Array) -> Graph:
    """The tree for a deck that has only the ranks marked True."""
    # Pages that are never touched cost nothing.
    nodes, edges, known = (np.zeros(_MOST_NODES, kind) for kind in (NODE, EDGE, _KNOWN))
    known["left"][0] = *(4 * ranks), 1
    made = _grow(compact(), nodes, edges, known)
    return compact()._replace(nodes=nodes[:made], edges=edges[:made])


def policy_size(graph: Graph) -> int:
    """More than enough room for a policy: no node has more choices than the first."""
    return int(graph.nodes["offset"][-1] + 13 * SIZE[3])
