/* Times Allegro 4 and SDL2 on the rows of Wide.java. */
#include "common.h"

enum { OPS = 512 };

/* A corner of a triangle with its texture point; z differs from corner to corner so that perspective has work to do. */
#define CORNER(x, y, z, u, v) (&(V3D_f){x, y, z, u, v, 0})

static void sized(int n) {
    BITMAP *frame[FRAMES], *half[FRAMES], *texture = create_bitmap_ex(8, 64, 64);
    RLE_SPRITE *rle[FRAMES];
    SDL_Surface *halfSdl[FRAMES];
    seed = 1;
    for (int f = 0; f < FRAMES; f++) {
        rle[f] = get_rle_sprite(frame[f] = blob(n));
        halfSdl[f] = sdl_copy_of(half[f] = blob(n * 5 / 8));
    }
    for (int y = 0; y < 64; y++) for (int x = 0; x < 64; x++) texture->line[y][x] = next(16);
    for (int i = 0; i < SPOTS; i++) xs[i] = next(W - n), ys[i] = next(H - n);
    int r = n / 2, m = n * 5 / 8;
#define X xs[i]
#define Y ys[i]
#define F (i % FRAMES)
#define C (1 + i % 15)
    TIME("fill", n, "allegro4", OPS, rectfill(screen8, X, Y, X + n - 1, Y + n - 1, C));
    TIME("fill", n, "sdl2", OPS, SDL_FillRect(screenSdl, &(SDL_Rect){X, Y, n, n}, C));
    TIME("line", n, "allegro4", OPS, line(screen8, X, Y + i % n, X + n - 1, Y + n - 1 - i % n, C));
    TIME("line", n, "allegro4-fast", OPS, fastline(screen8, X, Y + i % n, X + n - 1, Y + n - 1 - i % n, C));
    TIME("circle", n, "allegro4", OPS, circle(screen8, X + r, Y + r, r, C));
    TIME("disc", n, "allegro4", OPS, circlefill(screen8, X + r, Y + r, r, C));
    TIME("triangle", n, "allegro4", OPS, triangle(screen8, X, Y + i % n, X + n - 1, Y, X + r, Y + n - 1, C));
    TIME("stretch", n, "allegro4", OPS, stretch_blit(half[F], screen8, 0, 0, m, m, X, Y, n, n));
    TIME("stretch", n, "sdl2", OPS, SDL_SoftStretch(halfSdl[F], NULL, screenSdl, &(SDL_Rect){X, Y, n, n}));
    TIME("scaled", n, "allegro4", OPS, stretch_sprite(screen8, half[F], X, Y, n, n));
    TIME("rotated", n, "allegro4", OPS, rotate_sprite(screen8, frame[F], X, Y, ftofix(i * 7 % 360 / 360.0 * 256)));
    TIME("tinted", n, "allegro4", OPS, draw_lit_sprite(screen8, frame[F], X, Y, C));
    TIME("tinted", n, "allegro4-rle", OPS, draw_lit_rle_sprite(screen8, rle[F], X, Y, C));
    TIME("blended", n, "allegro4", OPS, draw_trans_sprite(screen8, frame[F], X, Y));
    TIME("blended", n, "allegro4-rle", OPS, draw_trans_rle_sprite(screen8, rle[F], X, Y));
    TIME("textured", n, "allegro4", OPS, triangle3d_f(screen8, POLYTYPE_ATEX, texture,
        CORNER(X, Y + i % n, 1, 0, 0), CORNER(X + n - 1, Y, 2, 63, 0), CORNER(X + r, Y + n - 1, 3, 32, 63)));
    TIME("perspective", n, "allegro4", OPS, triangle3d_f(screen8, POLYTYPE_PTEX, texture,
        CORNER(X, Y + i % n, 1, 0, 0), CORNER(X + n - 1, Y, 2, 63, 0), CORNER(X + r, Y + n - 1, 3, 32, 63)));
    clear_bitmap(screen8);
    circlefill(screen8, 320, 240, r, 1);
    TIME_RESULT("flood", n, "allegro4", screen8->line[0], W * H, 16, floodfill(screen8, 320, 240, 2 + i % 2));
}

/* A screen of n x n tiles from 16, scrolled by a different amount each time: one opaque layer, then one with holes. */
static void tiles(int n) {
    BITMAP *tile[FRAMES];
    RLE_SPRITE *rle[FRAMES];
    SDL_Surface *plain[FRAMES], *packed[FRAMES];
    static int map[128][128];
    seed = 1;
    for (int f = 0; f < FRAMES; f++) {
        rle[f] = get_rle_sprite(tile[f] = blob(n));
        plain[f] = sdl_copy_of(tile[f]);
        SDL_SetColorKey(packed[f] = sdl_copy_of(tile[f]), SDL_TRUE, 0);
        SDL_SetSurfaceRLE(packed[f], 1);
    }
    for (int y = 0; y < 128; y++) for (int x = 0; x < 128; x++) map[y][x] = next(FRAMES);
#define EACH_TILE(DRAW) \
    for (int row = i * 3 / n, y = -(i * 3 % n); y < H; y += n, row++) \
        for (int column = i * 5 / n, x = -(i * 5 % n); x < W; x += n, column++) { int t = map[row][column]; DRAW; }
    TIME("tiles", n, "allegro4", 16, EACH_TILE(blit(tile[t], screen8, 0, 0, x, y, n, n)));
    TIME("tiles", n, "sdl2", 16, EACH_TILE(SDL_BlitSurface(plain[t], NULL, screenSdl, &(SDL_Rect){x, y, n, n})));
    TIME("holed", n, "allegro4-rle", 16, EACH_TILE(draw_rle_sprite(screen8, rle[t], x, y)));
    TIME("holed", n, "sdl2-rle", 16, EACH_TILE(SDL_BlitSurface(packed[t], NULL, screenSdl, &(SDL_Rect){x, y, n, n})));
}

/* Whole screens, and text. The checked putpixel and getpixel are the ones that clip, as Surface's do. */
static void screens(void) {
#define EACH_PIXEL for (int y = 0; y < H; y++) for (int x = 0; x < W; x++)
#define PLOT EACH_PIXEL putpixel(screen8, x, y, (x ^ y) & 15)
    TIME("plot", W, "allegro4", 1, PLOT);
    TIME("text", 40, "allegro4", OPS, textout_ex(screen8, font, "The quick brown fox jumps over 123 dogs.", i % 300, i % 400, C, -1));
    PLOT;
    static int total;
    TIME_RESULT("peek", W, "allegro4", &total, sizeof total, 1, { int sum = 0; EACH_PIXEL sum += getpixel(screen8, x, y); total = sum; });
    SDL_Surface *indices = sdl_copy_of(screen8), *rgb = SDL_CreateRGBSurfaceWithFormat(0, W, H, 32, SDL_PIXELFORMAT_RGB888);
    TIME_RESULT("expand", W, "sdl2", rgb->pixels, 4 * W * H, 1, SDL_BlitSurface(indices, NULL, rgb, NULL));
}

int main(int argc, char **argv) {
    start(argc, argv);
    static COLOR_MAP table;
    for (int a = 0; a < 256; a++) for (int b = 0; b < 256; b++) table.data[a][b] = a ? (a + b) / 2 & 15 : b;
    color_map = &table;
    for (int i = FIRST_SIZE; i < argc; i++) sized(atoi(argv[i]));
    tiles(8), tiles(16);
    screens();
    return 0;
}
