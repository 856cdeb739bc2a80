// The peer for launching: a window like a game's, and one triangle through one shader.
#include <SDL.h>
#include <SDL_opengl.h>

#define CALL(type, name) ((type)SDL_GL_GetProcAddress(#name))

static void attach(GLuint program, GLenum type, const char* source) {
    const GLuint shader = CALL(PFNGLCREATESHADERPROC, glCreateShader)(type);
    CALL(PFNGLSHADERSOURCEPROC, glShaderSource)(shader, 1, &source, NULL);
    CALL(PFNGLCOMPILESHADERPROC, glCompileShader)(shader);
    CALL(PFNGLATTACHSHADERPROC, glAttachShader)(program, shader);
}

int main(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 1);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Window* window = SDL_CreateWindow("Bare", 0, 0, 960, 720, SDL_WINDOW_OPENGL);
    if (window == NULL || SDL_GL_CreateContext(window) == NULL) return 1;

    const GLuint program = CALL(PFNGLCREATEPROGRAMPROC, glCreateProgram)();
    attach(program, GL_VERTEX_SHADER,
           "#version 410 core\n"
           "void main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 1); }");
    attach(program, GL_FRAGMENT_SHADER,
           "#version 410 core\n"
           "out vec4 colour; void main() { colour = vec4(1); }");
    CALL(PFNGLLINKPROGRAMPROC, glLinkProgram)(program);
    CALL(PFNGLUSEPROGRAMPROC, glUseProgram)(program);
    GLuint no_attributes = 0;
    CALL(PFNGLGENVERTEXARRAYSPROC, glGenVertexArrays)(1, &no_attributes);
    CALL(PFNGLBINDVERTEXARRAYPROC, glBindVertexArray)(no_attributes);

    while (!SDL_QuitRequested()) {
        CALL(void (*)(GLbitfield), glClear)(GL_COLOR_BUFFER_BIT);
        CALL(void (*)(GLenum, GLint, GLsizei), glDrawArrays)(GL_TRIANGLES, 0, 3);
        SDL_GL_SwapWindow(window);
        SDL_Delay(16);
    }
    return 0;
}
