#!/usr/bin/env python
from ginsite.cli import main

if __name__ == "__main__":
    main()
