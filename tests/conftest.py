import gc


def pytest_collection_finish():
    """Keep the garbage collector off the modules and tests, which it would spend seconds on."""
    gc.freeze()
