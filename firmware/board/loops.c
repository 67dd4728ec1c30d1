// The viper functions, as host/ocky/image/loops.py writes them in C. They are found by number,
// since a new name would have all of MicroPython compiled again.
#include "py/nativeglue.h"
#include "py/runtime.h"

#pragma GCC optimize("O2", "wrapv", "no-strict-aliasing")
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"

#define multiply(a, b) ((a) * (b))
static int divide(int a, int b) {
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

// Arguments and results are converted just as viper converts them.
#define INTEGER(at) (int)mp_native_from_obj(args[at], MP_NATIVE_TYPE_INT)
#define POINTER(at) (void *)mp_native_from_obj(args[at], MP_NATIVE_TYPE_PTR)
#define LOOP(name, count, ...) \
    static mp_obj_t name##_call(size_t n_args, const mp_obj_t *args) { \
        return mp_obj_new_int(name(__VA_ARGS__)); \
    } \
    static MP_DEFINE_CONST_FUN_OBJ_VAR_BETWEEN(name##_object, count, count, name##_call);

#ifndef NO_QSTR
#include "../frozen/loops.inc"
#endif

static mp_obj_t get(mp_obj_t number) {
    static const void *const loops[] = {ALL_LOOPS NULL};
    size_t at = mp_obj_get_int(number);
    return at + 1 < MP_ARRAY_SIZE(loops) ? MP_OBJ_FROM_PTR(loops[at]) : mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_1(get_object, get);

static const mp_rom_map_elem_t names[] = {{MP_ROM_QSTR(MP_QSTR_get), MP_ROM_PTR(&get_object)}};
static MP_DEFINE_CONST_DICT(globals, names);
const mp_obj_module_t ocky_loops = {{&mp_type_module}, (mp_obj_dict_t *)&globals};
MP_REGISTER_MODULE(MP_QSTR__loops, ocky_loops);
