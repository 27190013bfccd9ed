"""`python -m engine`."""

import os
import sys

if __name__ == "__main__":
    # Expert's matrices are small: more threads only burn CPU. This must come before NumPy loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from engine.tools.cli import main

    sys.exit(main())
