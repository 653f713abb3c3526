def pytest_configure(config):
    config.addinivalue_line("markers", "rule(*ids): the rules that a test shows to hold")
