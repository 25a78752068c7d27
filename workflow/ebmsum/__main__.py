"""`python -m ebmsum`."""

import sys

from ebmsum.cli import main

sys.exit(main())
