/* Times SDL2 and Allegro 4 on the rows of Peers.java. */
#include "common.h"

static void sprites(int n) {
    BITMAP *back8 = create_bitmap_ex(8, W, H), *frame[FRAMES];
    RLE_SPRITE *rle[FRAMES];
    SDL_Surface *plain[FRAMES], *keyed[FRAMES], *packed[FRAMES];
    seed = 1;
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
    TIME("sprite", n, "sdl2-key", SPOTS, SDL_BlitSurface(keyed[i % FRAMES], NULL, screenSdl, AT));
    TIME("sprite", n, "sdl2-rle", SPOTS, SDL_BlitSurface(packed[i % FRAMES], NULL, screenSdl, AT));
    TIME("sprite", n, "allegro4", SPOTS, draw_sprite(screen8, frame[i % FRAMES], xs[i], ys[i]));
    TIME("sprite", n, "allegro4-rle", SPOTS, draw_rle_sprite(screen8, rle[i % FRAMES], xs[i], ys[i]));
    TIME("copy", n, "sdl2", SPOTS, SDL_BlitSurface(plain[i % FRAMES], NULL, screenSdl, AT));
    TIME("copy", n, "allegro4", SPOTS, blit(frame[i % FRAMES], screen8, 0, 0, xs[i], ys[i], n, n));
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
#define DRAW_SDL SDL_BlitSurface(packed[k % FRAMES], NULL, screenSdl, PLACE)
#define SCENE(peer, ...) do { int step = 0; TIME("scene", count, peer, 16, __VA_ARGS__); } while (0)
    /* Each peer gets all three ways to erase, as Nibblit does. */
    for (int count = 10; count <= 1000; count *= 10) {
        EACH clear_bitmap(under[k]), SDL_FillRect(underSdl[k], NULL, 0);
        SCENE("allegro4-restore", {
            EACH_BACKWARDS blit(under[k], screen8, 0, 0, X, Y, n, n);
            MOVE;
            EACH { blit(screen8, under[k], X, Y, 0, 0, n, n); DRAW_ALLEGRO; }
        });
        SCENE("allegro4-dirty", { EACH blit(back8, screen8, X, Y, X, Y, n, n); MOVE; EACH DRAW_ALLEGRO; });
        SCENE("allegro4-redraw", { blit(back8, screen8, 0, 0, 0, 0, W, H); MOVE; EACH DRAW_ALLEGRO; });
        SCENE("sdl2-restore", {
            EACH_BACKWARDS SDL_BlitSurface(underSdl[k], NULL, screenSdl, PLACE);
            MOVE;
            EACH { SDL_BlitSurface(screenSdl, PLACE, underSdl[k], NULL); DRAW_SDL; }
        });
        SCENE("sdl2-dirty", { EACH SDL_BlitSurface(back, PLACE, screenSdl, PLACE); MOVE; EACH DRAW_SDL; });
        SCENE("sdl2-redraw", { SDL_BlitSurface(back, NULL, screenSdl, NULL); MOVE; EACH DRAW_SDL; });
    }
}

int main(int argc, char **argv) {
    start(argc, argv);
    for (int i = FIRST_SIZE; i < argc; i++) sprites(atoi(argv[i]));
    return 0;
}
