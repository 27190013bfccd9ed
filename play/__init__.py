"""The site: matches, seats, and the pages that show them."""
