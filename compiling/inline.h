/* The usual cases of the calls that mypyc's code makes most, done in place. The rest fall through. */

#if defined(__GNUC__) && !defined(Py_GIL_DISABLED)
#define IN_PLACE static inline __attribute__((always_inline))

/* A tagged integer is twice its value, or else odd. A negative one is huge as it stands. */
IN_PLACE int is_below(CPyTagged number, Py_ssize_t limit) {
    return likely(!(number & 1) && (number >> 1) < (size_t)limit);
}

IN_PLACE PyObject *borrow_item(PyObject *list, CPyTagged at) {
    if (is_below(at, Py_SIZE(list))) return ((PyListObject *)list)->ob_item[at >> 1];
    return CPyList_GetItemBorrow(list, at);
}

IN_PLACE PyObject *get_item(PyObject *list, CPyTagged at) {
    if (is_below(at, Py_SIZE(list))) return Py_NewRef(((PyListObject *)list)->ob_item[at >> 1]);
    return CPyList_GetItem(list, at);
}

IN_PLACE int append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (((PyListObject *)list)->allocated <= size) return PyList_Append(list, item);
    ((PyListObject *)list)->ob_item[size] = Py_NewRef(item);
    Py_SET_SIZE((PyVarObject *)list, size + 1);
    return 0;
}

/* It keeps the list's room, which the next append will want. */
IN_PLACE PyObject *pop_last(PyObject *list) {
    Py_ssize_t last = Py_SIZE(list) - 1;
    if (unlikely(last < 0)) return CPyList_PopLast(list);
    Py_SET_SIZE((PyVarObject *)list, last);
    return ((PyListObject *)list)->ob_item[last];
}

IN_PLACE PyObject *pop(PyObject *list, CPyTagged at) {
    if (!is_below(at, Py_SIZE(list))) return CPyList_Pop(list, at);
    PyObject **items = ((PyListObject *)list)->ob_item + (at >> 1), *item = *items;
    Py_SET_SIZE((PyVarObject *)list, Py_SIZE(list) - 1);
    memmove(items, items + 1, (Py_SIZE(list) - (at >> 1)) * sizeof(item));
    return item;
}

/* Python keeps only the integers up to 256, and actions go higher. */
#define KEPT_INTEGERS 1024
__attribute__((weak, visibility("hidden"))) PyObject *kept_integers[KEPT_INTEGERS];

static __attribute__((noinline, unused)) PyObject *box_anew(CPyTagged number) {
    PyObject *boxed = CPyTagged_StealAsObject(number);
    if (is_below(number + 2, KEPT_INTEGERS)) kept_integers[(number + 2) >> 1] = Py_NewRef(boxed);
    return boxed;
}

IN_PLACE PyObject *box(CPyTagged number) {
    CPyTagged place = number + 2; /* from -1 */
    PyObject *kept = is_below(place, KEPT_INTEGERS) ? kept_integers[place >> 1] : NULL;
    return likely(kept != NULL) ? Py_NewRef(kept) : box_anew(number);
}

static __attribute__((noinline, unused)) int descends(PyTypeObject *type, PyTypeObject *base) {
    PyObject *ancestors = type->tp_mro;
    if (unlikely(ancestors == NULL)) return PyType_IsSubtype(type, base);
    for (Py_ssize_t at = Py_SIZE(ancestors) - 1; at >= 0; at--)
        if (((PyTupleObject *)ancestors)->ob_item[at] == (PyObject *)base) return 1;
    return 0;
}

IN_PLACE int is_instance(PyObject *object, PyTypeObject *type) {
    return Py_TYPE(object) == type || Py_TYPE(object)->tp_base == type || descends(Py_TYPE(object), type);
}

#define CPyList_GetItemBorrow borrow_item
#define CPyList_GetItem get_item
#define PyList_Append append
#define CPyList_PopLast pop_last
#define CPyList_Pop pop
#define CPyTagged_StealAsObject box
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) is_instance((PyObject *)(object), (PyTypeObject *)(type))
#endif
