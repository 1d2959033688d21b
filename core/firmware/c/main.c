/* gridlab on the BBC micro:bit v1, from C, over its USB serial port at 115200 baud. */

#include "board.h"
#include "gridlab.h"

static GridlabConsole console;

static void write_text(void *context, const char *text, size_t length) {
    (void)context;
    while (length--) uart_write((uint8_t)*text++);
}

static uint32_t random_bits(void *context) {
    (void)context;
    return rng_read();
}

int main(void) {
    if (gridlab_init_random(&console, write_text, NULL, random_bits) < 0) return 1;
    gridlab_use_serial_terminal(&console);

    for (;;) {
        while (uart_has_byte() && gridlab_wants_input(&console)) {
            if (uart_lost_bytes()) gridlab_note_overrun(&console);
            gridlab_feed(&console, uart_read());
        }
        GridlabStatus status = gridlab_poll(&console);
        if (status == GRIDLAB_DONE) return 0;
        if (status < 0) return 1;
    }
}
