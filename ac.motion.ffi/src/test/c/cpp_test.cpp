// The header serves C++.
#include <acmotion.h>

int main() {
    acm_world_def def{};
    def.size = sizeof def;
    acm_world world{};
    return acm_open_world(&def, &world) != ACM_OK || acm_close_world(world) != ACM_OK;
}
