static const int limit = 0;
