def round_robin(words: list[str], max_width: int) -> list[str]:
    """Group the words into lines, and then add spaces to each line's gaps one at a time."""
    lines = [[words[0]]]
    for word in words[1:]:
        if len(" ".join([*lines[-1], word])) <= max_width:
            lines[-1].append(word)
        else:
            lines.append([word])
    last = " ".join(lines.pop()).ljust(max_width)
    for line in lines:
        for i in range(max_width - sum(map(len, line))):
            line[i % max(len(line) - 1, 1)] += " "
    return ["".join(line) for line in lines] + [last]
