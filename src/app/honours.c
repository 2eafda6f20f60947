#include "app/honours.h"

void honours_claim(Honours *honours, Session *session)
{
    (void)honours, (void)session;
}

void honours_write(const Honours *honours, Panel *panel, const Page *page)
{
    (void)honours, (void)panel, (void)page;
}
