#include "app/session.h"

const Activity ACTIVITY_RACE = {0};
