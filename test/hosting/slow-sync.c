// Preloaded into a process, this makes each sync of a file 20 ms slower, and marks it on standard error.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <unistd.h>

static int slowly(const char *name, int file) {
  usleep(20000);
  if (write(STDERR_FILENO, "slow sync\n", 10) < 0) return -1;
  return ((int (*)(int))dlsym(RTLD_NEXT, name))(file);
}

int fsync(int file) { return slowly("fsync", file); }
int fdatasync(int file) { return slowly("fdatasync", file); }
