/* What main.c needs of the board. Start-up code calls main, and calls it again when it returns. */

#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stdint.h>

bool uart_has_byte(void);
/* Whether any were lost since the last call. */
bool uart_lost_bytes(void);
uint8_t uart_read(void);
void uart_write(uint8_t byte);
uint32_t rng_read(void);

#endif
