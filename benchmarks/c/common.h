/* What peers.c and wide.c share: the screen, the generator, the sprites and the timing. NativePeers.java starts them:
   PROGRAM FOLDER WARM_UP_NS MEASURED_NS ,ROW,ROW, SIZE...
   For each row and peer they print the row, the peer and the mean ns of an operation, and leave what the first pass
   drew in FOLDER/ROW.PEER. Another program on the same core would make them lie. */
#define ALLEGRO_NO_MAGIC_MAIN
#include <SDL2/SDL.h>
#include <allegro.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { W = 640, H = 480, FRAMES = 16, SPOTS = 4096, FIRST_SIZE = 5 };
static const char *folder, *wanted_rows;
static double warm_up_ns, measured_ns;
static BITMAP *screen8;
static SDL_Surface *screenSdl;
static uint32_t seed;
static int xs[SPOTS], ys[SPOTS];

static int next(int bound) {
    seed = seed * 1664525u + 1013904223u;
    return (seed >> 8) % bound;
}

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e9 + t.tv_nsec;
}

static int wanted(const char *name, int size) {
    char row[64];
    snprintf(row, sizeof row, ",%s-%d,", name, size);
    return strstr(wanted_rows, row) != NULL;
}

static void keep(const char *name, int size, const char *peer, const void *result, size_t bytes) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s-%d.%s", folder, name, size, peer);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(result, 1, bytes, file) != bytes || fclose(file)) perror(path), exit(1);
}

/* Keeps RESULT after one pass, warms up, and takes the mean over whole passes, as JMH does.
   The body runs OPS times a pass, with i counting. */
#define TIME_RESULT(name, size, peer, RESULT, BYTES, OPS, ...) do { \
    if (!wanted(name, size)) break; \
    double mean = 0, windows[] = {0, warm_up_ns, measured_ns}; \
    for (int window = 0; window < 3; window++) { \
        double began = now(), spent, passes = 0; \
        do { \
            for (int i = 0; i < (OPS); i++) { __VA_ARGS__; } \
            passes++; \
        } while ((spent = now() - began) < windows[window]); \
        mean = spent / passes / (OPS); \
        if (window == 0) keep(name, size, peer, RESULT, BYTES); \
    } \
    printf("%s-%d\t%s\t%.2f\n", name, size, peer, mean); \
} while (0)

static void *screen_of(const char *peer) {
    return strncmp(peer, "sdl2", 4) ? screen8->line[0] : screenSdl->pixels;
}

/* The same for a row whose result is the peer's screen, which starts black. */
#define TIME(name, size, peer, OPS, ...) do { \
    memset(screen_of(peer), 0, W * H); \
    TIME_RESULT(name, size, peer, screen_of(peer), W * H, OPS, __VA_ARGS__); \
} while (0)

static SDL_Surface *sdl_surface(int w, int h) {
    static SDL_Palette *palette;
    if (!palette) {
        palette = SDL_AllocPalette(256);
        for (int i = 0; i < 16; i++) SDL_SetPaletteColors(palette, &(SDL_Color){i * 16, 255 - i * 16, i * 5, 255}, i, 1);
    }
    SDL_Surface *s = SDL_CreateRGBSurfaceWithFormat(0, w, h, 8, SDL_PIXELFORMAT_INDEX8);
    SDL_SetSurfacePalette(s, palette);
    return s;
}

static SDL_Surface *sdl_copy_of(BITMAP *b) {
    SDL_Surface *s = sdl_surface(b->w, b->h);
    for (int y = 0; y < b->h; y++) memcpy((char *)s->pixels + y * s->pitch, b->line[y], b->w);
    return s;
}

/* A disc of random colours with up to two round holes: about 70% opaque. */
static BITMAP *blob(int n) {
    BITMAP *b = create_bitmap_ex(8, n, n);
    int ax = next(n), ay = next(n), bx = next(n), by = next(n), hole = n * n / 64;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            int colour = 1 + next(15), dx = 2 * x + 1 - n, dy = 2 * y + 1 - n;
            int opaque = dx * dx + dy * dy <= n * n && (x - ax) * (x - ax) + (y - ay) * (y - ay) >= hole
                && (x - bx) * (x - bx) + (y - by) * (y - by) >= hole;
            b->line[y][x] = opaque ? colour : 0;
        }
    return b;
}

static void start(int argc, char **argv) {
    if (argc < FIRST_SIZE) fputs("Start this with benchmarks/run.\n", stderr), exit(2);
    folder = argv[1];
    warm_up_ns = atof(argv[2]);
    measured_ns = atof(argv[3]);
    wanted_rows = argv[4];
    install_allegro(SYSTEM_NONE, &errno, atexit);
    set_color_depth(8);
    screen8 = create_bitmap_ex(8, W, H);
    screenSdl = sdl_surface(W, H);
}
