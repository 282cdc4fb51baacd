// Boost.Test from its headers, since the system has no library of it for another platform.

#define BOOST_TEST_MODULE quern
#include <boost/test/included/unit_test.hpp>
