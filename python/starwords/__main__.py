import sys

from starwords.commands.cli import main

sys.exit(main())
