#include "show/transport.h"
