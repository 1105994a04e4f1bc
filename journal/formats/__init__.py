"""Reading and writing text, cells, Markdown and pictures, with no knowledge of a campaign's storage."""
