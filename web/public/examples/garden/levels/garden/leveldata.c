#include "sm64.h"
#include "macro_presets.h"
#include "special_presets.h"

#include "levels/garden/areas/1/collision.inc.c"
#include "levels/garden/areas/1/macro.inc.c"
#include "levels/garden/areas/2/collision.inc.c"
#include "levels/garden/lift/collision.inc.c"
