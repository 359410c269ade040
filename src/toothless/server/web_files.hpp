#pragma once

#include "toothless/app/protocol/messages.hpp"

// The browser app, which the build has put inside the executable.
namespace toothless::server {

/// For every answer but the embed's page, which alone may be framed.
std::string_view securityPolicy();

/// The pieces, as one SVG.
std::string_view pieceArt();

/// A file of the app, or the app itself for one of its pages. A person who asks for an unknown
/// address gets the app too, with status 404.
std::optional<app::Response> webFileFor(const app::Request& request);

}  // namespace toothless::server
