from itertools import groupby


def extra_list(chars: list[str]) -> int:
    """Encode the runs into a second list, and copy it back."""
    encoded = []
    for char, run in groupby(chars):
        run_length = len(list(run))
        encoded.append(char)
        if run_length > 1:
            encoded.extend(str(run_length))
    chars[: len(encoded)] = encoded
    return len(encoded)
