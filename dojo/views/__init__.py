"""Terminal output. `format_` functions return strings, and `render_` ones Rich renderables."""
