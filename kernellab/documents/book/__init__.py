"""The book. `composing` makes a `model.Book` from chapters, for Typst or for `web_pages`."""
