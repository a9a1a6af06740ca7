def brute_force(s: str) -> bool:
    """Repeatedly delete adjacent matching pairs; a balanced string becomes empty."""
    while "()" in s or "[]" in s or "{}" in s:
        s = s.replace("()", "").replace("[]", "").replace("{}", "")
    return not s
