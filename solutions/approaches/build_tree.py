from solutions.build_tree import TreeNode


def recursive_slicing(preorder: list[int], inorder: list[int]) -> TreeNode | None:
    """Find the root in `inorder` by linear search, and recurse on slices of both lists."""
    if not preorder:
        return None
    mid = inorder.index(preorder[0])
    left = recursive_slicing(preorder[1 : mid + 1], inorder[:mid])
    right = recursive_slicing(preorder[mid + 1 :], inorder[mid + 1 :])
    return TreeNode(preorder[0], left, right)
