/* Start-up, UART and random generator of the nRF51822. EMULATOR makes an image for QEMU. */

#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))

#define UART_STARTRX REGISTER(0x40002000)
#define UART_STARTTX REGISTER(0x40002008)
#define UART_RXDRDY REGISTER(0x40002108)
#define UART_TXDRDY REGISTER(0x4000211C)
#define UART_ERRORSRC REGISTER(0x40002480)
#define UART_ENABLE REGISTER(0x40002500)
#define UART_PSELTXD REGISTER(0x4000250C)
#define UART_PSELRXD REGISTER(0x40002514)
#define UART_RXD REGISTER(0x40002518)
#define UART_TXD REGISTER(0x4000251C)
#define UART_BAUDRATE REGISTER(0x40002524)
#define TIMER1_START REGISTER(0x40009000)
#define RNG_START REGISTER(0x4000D000)
#define RNG_STOP REGISTER(0x4000D004)
#define RNG_VALRDY REGISTER(0x4000D100)
#define RNG_CONFIG REGISTER(0x4000D504)
#define RNG_VALUE REGISTER(0x4000D508)
#define GPIO_OUTSET REGISTER(0x50000508)
#define GPIO_PIN_CNF(pin) REGISTER(0x50000700 + 4 * (pin))

enum { TX_PIN = 24, RX_PIN = 25, PIN_INPUT = 0, PIN_OUTPUT = 3 };
enum { BAUD_115200 = 0x01D7E000, UART_ENABLED = 4, RNG_CORRECT_BIAS = 1 };

static void uart_start(void) {
    GPIO_OUTSET = 1u << TX_PIN;
    GPIO_PIN_CNF(TX_PIN) = PIN_OUTPUT;
    GPIO_PIN_CNF(RX_PIN) = PIN_INPUT;
    UART_PSELTXD = TX_PIN;
    UART_PSELRXD = RX_PIN;
    UART_BAUDRATE = BAUD_115200;
    UART_ENABLE = UART_ENABLED;
    UART_STARTTX = 1;
    UART_STARTRX = 1;
}

bool uart_has_byte(void) { return UART_RXDRDY; }

bool uart_lost_bytes(void) {
    uint32_t errors = UART_ERRORSRC;
    if (errors) UART_ERRORSRC = errors;
    return errors;
}

uint8_t uart_read(void) {
    UART_RXDRDY = 0;
    return (uint8_t)UART_RXD;
}

void uart_write(uint8_t byte) {
    UART_TXDRDY = 0;
    UART_TXD = byte;
    while (!UART_TXDRDY) {}
}

uint32_t rng_read(void) {
    uint32_t bits = 0;
    RNG_CONFIG = RNG_CORRECT_BIAS;
    RNG_START = 1;
    for (int byte = 0; byte < 4; byte++) {
        while (!RNG_VALRDY) {}
        RNG_VALRDY = 0;
        bits = bits << 8 | RNG_VALUE;
    }
    RNG_STOP = 1;
    return bits;
}

#ifdef EMULATOR
/* The semihosting call SYS_EXIT. It faults on a board with no debugger. */
static void exit_emulator(int status) {
    register uint32_t operation __asm__("r0") = 0x18;
    register uint32_t reason __asm__("r1") = status == 0 ? 0x20026 : 0x20023;
    __asm__ volatile("bkpt 0xAB" : : "r"(operation), "r"(reason) : "memory");
}
#endif

extern uint32_t data_image[], data_start[], data_end[], bss_end[], stack_top[];
int main(void);

void reset(void) {
    const uint32_t *image = data_image;
    for (volatile uint32_t *word = data_start; word < bss_end; word++) {
        *word = word < data_end ? *image++ : 0;
    }
    uart_start();
#ifdef EMULATOR
    /* QEMU is slow to deliver input unless a timer runs. */
    TIMER1_START = 1;
    exit_emulator(main());
#endif
    for (;;) main();
}

static void halt(void) {
    for (;;) {}
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, reset, halt, halt};
