"""Encode and decode strings.

Serialize a list of strings to one string, in a format of your choice, and
deserialize it. `decode` runs on another machine, so it shares no state with
`encode`.

Constraints:
- 1 <= len(strings) <= 200
- each string has 0 to 200 characters, with any code points from 0 to 255

    >>> decode(encode(["to", "", "a,b#2"]))
    ['to', '', 'a,b#2']

Budget: O(n) time, where n is the total length of the strings.
"""


def encode(strings: list[str]) -> str:
    """Serialize `strings` to a single string."""
    return "".join(f"{len(string)}:{string}" for string in strings)


def decode(message: str) -> list[str]:
    """Return the list of strings that `message` encodes."""
    strings = []
    start = 0
    while start < len(message):
        # The length prefix gives the end index, so the payload needs no escaping.
        colon = message.index(":", start)
        end = colon + 1 + int(message[start:colon])
        strings.append(message[colon + 1 : end])
        start = end
    return strings
