"""One module per file format; `formats` is the table of them."""
