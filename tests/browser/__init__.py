"""The site in real Chromium, against real `serve` processes."""
