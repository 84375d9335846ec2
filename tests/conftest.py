from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def shared_data():
    path = ROOT.parent / "shared" / "data"
    if not path.is_dir():
        pytest.skip("the DSTC9 data is not at ../shared/data")
    return path


@pytest.fixture(scope="session")
def sample_root():
    return ROOT / "pipeline" / "track1" / "sample"
