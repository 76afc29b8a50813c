import numpy as np


def test_the_largest_int8_products_are_summed_exactly_on_this_processor():
    from knowtag.features.encoder import network

    random, width = np.random.default_rng(0), 96
    weight = random.choice(np.array([-127, 120, 127], np.int8), (width, width))
    inputs = random.choice(np.float32([0, 250, 255]), (1, 20, width))
    ones = np.ones(width, np.float32)
    graph = network._Graph({"x.weight": weight, "x.scale": ones, "x.smoothing": ones, "x.bias": 0 * ones}, 1, 0)
    session = network._session(graph, width, [graph.linear("x", "embedded")], network._int8_sums_overflow())
    assert (session.run(None, {"embedded": inputs})[0] == inputs.astype(np.int64) @ weight).all()
