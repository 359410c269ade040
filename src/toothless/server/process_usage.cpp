#include "toothless/server/process_usage.hpp"

#include <ctime>
#include <fstream>

#include <unistd.h>

#include "toothless/core/in_order.hpp"

namespace toothless::server {

double threadSeconds() {
  return ThreadTime::seconds();
}

double processSeconds() {
  return 1.0 * std::clock() / CLOCKS_PER_SEC;
}

double residentBytes() {
  double size = 0;
  double resident = 0;
  std::ifstream("/proc/self/statm") >> size >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

}  // namespace toothless::server
