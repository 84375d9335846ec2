import pytest

from server.fake_pipeline import FakePipeline


@pytest.fixture
def pipeline():
    return FakePipeline()
