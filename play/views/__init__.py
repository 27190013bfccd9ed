"""HTTP in, pages and partials out."""
