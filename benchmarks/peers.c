/* Times SDL2 and Allegro 4 on the workloads of Workload.java. Prints: workload, peer, ns per operation, hash of the screen. */
#define ALLEGRO_NO_MAGIC_MAIN
#include <SDL2/SDL.h>
#include <allegro.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { W = 640, H = 480, FRAMES = 16, SPOTS = 4096 };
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

/* Java's Arrays.hashCode. */
static int hash(const uint8_t *pixels) {
    uint32_t sum = 1;
    for (int i = 0; i < W * H; i++) sum = 31 * sum + pixels[i];
    return (int)sum;
}

/* Hashes one pass over a black screen, then takes the best of the passes that fit in 0.25 s. */
#define TIME(name, size, peer, SCREEN, OPS, BODY) do { \
    memset(SCREEN, 0, W * H); \
    for (int i = 0; i < (OPS); i++) { BODY; } \
    int drawn = hash(SCREEN); \
    double best = 1e18; \
    for (double end = now() + 25e7; now() < end;) { \
        double t = now(); \
        for (int i = 0; i < (OPS); i++) { BODY; } \
        t = (now() - t) / (OPS); \
        if (t < best) best = t; \
    } \
    printf("%s-%d\t%s\t%.1f\t%d\n", name, size, peer, best, drawn); \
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

static void sprites(int n) {
    BITMAP *screen8 = create_bitmap_ex(8, W, H), *back8 = create_bitmap_ex(8, W, H), *frame[FRAMES];
    RLE_SPRITE *rle[FRAMES];
    SDL_Surface *screen = sdl_surface(W, H), *plain[FRAMES], *keyed[FRAMES], *packed[FRAMES];
    seed = 1;
    clear_bitmap(screen8);
    clear_bitmap(back8);
    for (int f = 0; f < FRAMES; f++) {
        frame[f] = blob(n);
        rle[f] = get_rle_sprite(frame[f]);
        plain[f] = sdl_copy_of(frame[f]);
        SDL_SetColorKey(keyed[f] = sdl_copy_of(frame[f]), SDL_TRUE, 0);
        SDL_SetColorKey(packed[f] = sdl_copy_of(frame[f]), SDL_TRUE, 0);
        SDL_SetSurfaceRLE(packed[f], 1);
    }
    for (int i = 0; i < SPOTS; i++) xs[i] = next(W - n), ys[i] = next(H - n);
#define AT (&(SDL_Rect){xs[i], ys[i], n, n})
    TIME("sprite", n, "sdl2-key", screen->pixels, SPOTS, SDL_BlitSurface(keyed[i % FRAMES], NULL, screen, AT));
    TIME("sprite", n, "sdl2-rle", screen->pixels, SPOTS, SDL_BlitSurface(packed[i % FRAMES], NULL, screen, AT));
    TIME("sprite", n, "allegro4", screen8->line[0], SPOTS, draw_sprite(screen8, frame[i % FRAMES], xs[i], ys[i]));
    TIME("sprite", n, "allegro4-rle", screen8->line[0], SPOTS, draw_rle_sprite(screen8, rle[i % FRAMES], xs[i], ys[i]));
    TIME("copy", n, "sdl2", screen->pixels, SPOTS, SDL_BlitSurface(plain[i % FRAMES], NULL, screen, AT));
    TIME("copy", n, "allegro4", screen8->line[0], SPOTS, blit(frame[i % FRAMES], screen8, 0, 0, xs[i], ys[i], n, n));
    if (n != 16) return;

    static BITMAP *under[SPOTS];
    static SDL_Surface *underSdl[SPOTS];
    SDL_Surface *back = sdl_surface(W, H);
    for (int i = 0; i < SPOTS; i++) under[i] = create_bitmap_ex(8, n, n), underSdl[i] = sdl_surface(n, n);
#define X xs[(k + step) % SPOTS]
#define Y ys[(k + step) % SPOTS]
#define PLACE (&(SDL_Rect){X, Y, n, n})
#define EACH for (int k = 0; k < count; k++)
#define EACH_BACKWARDS for (int k = count - 1; k >= 0; k--)
#define MOVE step = (step + 1001) % SPOTS
#define DRAW_ALLEGRO draw_rle_sprite(screen8, rle[k % FRAMES], X, Y)
#define DRAW_SDL SDL_BlitSurface(packed[k % FRAMES], NULL, screen, PLACE)
#define SCENE(peer, SCREEN, ...) do { int step = 0; TIME("scene", count, peer, SCREEN, 16, ({ __VA_ARGS__ })); } while (0)
    /* Each peer gets all three ways to erase, as Nibblit does. */
    for (int count = 10; count <= 1000; count *= 10) {
        EACH clear_bitmap(under[k]), SDL_FillRect(underSdl[k], NULL, 0);
        SCENE("allegro4-restore", screen8->line[0], {
            EACH_BACKWARDS blit(under[k], screen8, 0, 0, X, Y, n, n);
            MOVE;
            EACH { blit(screen8, under[k], X, Y, 0, 0, n, n); DRAW_ALLEGRO; }
        });
        SCENE("allegro4-dirty", screen8->line[0], { EACH blit(back8, screen8, X, Y, X, Y, n, n); MOVE; EACH DRAW_ALLEGRO; });
        SCENE("allegro4-redraw", screen8->line[0], { blit(back8, screen8, 0, 0, 0, 0, W, H); MOVE; EACH DRAW_ALLEGRO; });
        SCENE("sdl2-restore", screen->pixels, {
            EACH_BACKWARDS SDL_BlitSurface(underSdl[k], NULL, screen, PLACE);
            MOVE;
            EACH { SDL_BlitSurface(screen, PLACE, underSdl[k], NULL); DRAW_SDL; }
        });
        SCENE("sdl2-dirty", screen->pixels, { EACH SDL_BlitSurface(back, PLACE, screen, PLACE); MOVE; EACH DRAW_SDL; });
        SCENE("sdl2-redraw", screen->pixels, { SDL_BlitSurface(back, NULL, screen, NULL); MOVE; EACH DRAW_SDL; });
    }
}

/* The arguments are the sprite sizes to time. */
int main(int argc, char **argv) {
    install_allegro(SYSTEM_NONE, &errno, atexit);
    set_color_depth(8);
    for (int i = 1; i < argc; i++) sprites(atoi(argv[i]));
    return 0;
}
