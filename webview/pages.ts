// The arcade and the pack editor share most of their code, so one script holds both, and runs only the one that is wanted.

void (document.getElementById('pack-editor') ? import('./pack-editor/main') : import('./main'));
