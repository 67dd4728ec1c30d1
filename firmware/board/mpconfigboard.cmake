# ocky's board for MicroPython's rp2 port. `ocky image` supplies OCKY_FILES_SIZE and OCKY_FROZEN.
set(PICO_BOARD "pico")
set(PICO_PLATFORM "rp2040")
set(MICROPY_FROZEN_MANIFEST ${MICROPY_BOARD_DIR}/manifest.py)
set(MICROPY_MANIFEST_FROZEN_DIR ${OCKY_FROZEN})
set(MICROPY_DEF_BOARD MICROPY_HW_FLASH_STORAGE_BYTES=${OCKY_FILES_SIZE})
add_link_options(-Wl,--defsym=__ocky_stack_size__=22K)
file(GLOB MICROPY_SOURCE_BOARD ${MICROPY_BOARD_DIR}/*.c)
add_link_options(-Wl,--wrap=mp_find_frozen_module -L${MICROPY_BOARD_DIR})
add_compile_options(-g0) # the profiler needs only names, and this halves a rebuild
