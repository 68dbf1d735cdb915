#include "playback/transport.h"
