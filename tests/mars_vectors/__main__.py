import sys

from tests.mars_vectors.runner import main

sys.exit(main())
