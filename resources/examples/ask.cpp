#include "ask.h"

#include <iostream>
#include <string>

bool ask(const char* question) {
  std::cout << question << " (y/n) ";
  std::string answer;
  std::cin >> answer;
  return answer[0] == 'y';
}
