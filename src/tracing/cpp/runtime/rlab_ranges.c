// A set of address ranges that do not overlap. It is a splay tree, because a program keeps coming back to the
// same few. A part of rlab_runtime.c.

struct Range {
    struct Range *left, *right;
    const char* start;
    size_t size;
};

/// Returns the new root: the range that starts at `address`, or one of the two nearest.
static struct Range* splay(struct Range* root, const char* address)
{
    struct Range top = {0};
    struct Range *lower = &top, *higher = &top;
    while (address != root->start) {
        const int goesLeft = address < root->start;
        struct Range* child = goesLeft ? root->left : root->right;
        if (child && goesLeft && address < child->start) {
            root->left = child->right;
            child->right = root;
            root = child;
        } else if (child && !goesLeft && address > child->start) {
            root->right = child->left;
            child->left = root;
            root = child;
        }
        if (!(goesLeft ? root->left : root->right))
            break;
        if (goesLeft) {
            higher = higher->left = root;
            root = root->left;
        } else {
            lower = lower->right = root;
            root = root->right;
        }
    }
    lower->right = root->left;
    higher->left = root->right;
    root->left = top.right;
    root->right = top.left;
    return root;
}

/// The last range that starts at or before `address`.
static struct Range* rangeUpTo(struct Range** root, const char* address)
{
    if (!*root)
        return NULL;
    if ((size_t)(address - (*root)->start) >= (*root)->size)
        *root = splay(*root, address);
    if ((*root)->start <= address)
        return *root;
    return (*root)->left ? (*root)->left = splay((*root)->left, address) : NULL;
}

static struct Range* rangeAt(struct Range** root, const char* address)
{
    struct Range* range = rangeUpTo(root, address);
    return range && (size_t)(address - range->start) < range->size ? range : NULL;
}

/// The last range that has a byte in common with the `size` bytes from `start`. `size` is not 0.
static struct Range* rangeOverlapping(struct Range** root, const char* start, size_t size)
{
    struct Range* range = rangeUpTo(root, start + size - 1);
    return range && range->start + range->size > start ? range : NULL;
}

static void addRange(struct Range** root, struct Range* range)
{
    range->left = range->right = NULL;
    if (*root) {
        struct Range* nearest = splay(*root, range->start);
        if (range->start < nearest->start) {
            range->left = nearest->left;
            range->right = nearest;
            nearest->left = NULL;
        } else {
            range->right = nearest->right;
            range->left = nearest;
            nearest->right = NULL;
        }
    }
    *root = range;
}

static void removeRange(struct Range** root, struct Range* range)
{
    splay(*root, range->start);
    *root = range->right;
    if (range->left) {
        *root = splay(range->left, range->start);
        (*root)->right = range->right;
    }
}
