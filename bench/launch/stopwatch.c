// Preloaded into a program, this prints the program's id once each of its first two frames is on
// the screen. A little later it does as $MURK_STOPWATCH says, "pause" or "hide", and prints it
// again.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

static void press_escape(void) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_ESCAPE}}};
    SDL_PushEvent(&event);
    event.type = SDL_KEYUP;
    SDL_PushEvent(&event);
}

static void count_frame(SDL_Window* window) {
    enum { settled = 48 };  // frames
    static int frames;
    ++frames;
    if (frames > 2 && frames != settled) return;
    const char* wish = SDL_getenv("MURK_STOPWATCH");
    if (frames == settled && wish != NULL) {
        if (SDL_strcmp(wish, "pause") == 0) press_escape();
        if (SDL_strcmp(wish, "hide") == 0) SDL_HideWindow(window);
    }
    printf("stopwatch %d\n", (int)getpid());
    fflush(stdout);
}

void SDL_GL_SwapWindow(SDL_Window* window) {
    void (*swap)(SDL_Window*) = NULL;
    *(void**)&swap = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
    swap(window);
    count_frame(window);
}

int SDL_UpdateWindowSurface(SDL_Window* window) {
    int (*update)(SDL_Window*) = NULL;
    *(void**)&update = dlsym(RTLD_NEXT, "SDL_UpdateWindowSurface");
    const int status = update(window);
    count_frame(window);
    return status;
}
