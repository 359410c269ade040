#pragma once

#include "toothless/club/base/archive.hpp"
#include "toothless/server/store/statement.hpp"

// Between the club's records and its tables.
namespace toothless::server {

void writeClub(const Connection& database, const club::Changes& changes);

/// `path` is the database's, for the connections of other threads.
std::unique_ptr<club::Archive> clubReader(const Connection& database, std::string path);

}  // namespace toothless::server
