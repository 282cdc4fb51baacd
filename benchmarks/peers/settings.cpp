#include "peers.hpp"

#include <libconfig.h>

#include <lua5.4/lua.hpp>

namespace peers {

bool load_with_libconfig(const std::string& text) {
    config_t settings;
    config_init(&settings);
    const bool is_loaded = config_read_string(&settings, text.c_str()) == CONFIG_TRUE;
    config_destroy(&settings);
    return is_loaded;
}

// With no standard libraries and no collector, which settings do not need.
bool load_with_lua(const std::string& text) {
    lua_State* const state = luaL_newstate();
    lua_gc(state, LUA_GCSTOP);
    const bool is_loaded =
        luaL_loadbuffer(state, text.data(), text.size(), "settings") == LUA_OK && lua_pcall(state, 0, 0, 0) == LUA_OK;
    lua_close(state);
    return is_loaded;
}

}  // namespace peers
