#include "app/session.h"

const Activity ACTIVITY_SCORES = {0};
