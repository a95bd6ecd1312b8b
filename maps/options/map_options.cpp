#include "maps/options/map_options.hpp"

namespace wayfield::maps {

OptionTable<MapOptions> map_options() {
  static const std::vector<Option<MapOptions>> rows{
      {&MapOptions::moves, {"moves", "4|8", "The neighbours that a step may reach"}},
      {&MapOptions::step,
       {"step", "enter|mean|leave",
        "A step costs the cell entered, the mean of two, or the cell left"}},
      {&MapOptions::corners,
       {"corners", "avoid|cut", "Whether a diagonal step may pass a wall's corner"}},
      {&MapOptions::units,
       {"units", "cells|map",
        "Count cells, or trust the map's units even where they are stretched"}},
      {&MapOptions::wall,
       {"wall", "VALUE,...", "The values that mark walls; none says that all others are costs"}},
      {&MapOptions::costs,
       {"costs", "TABLE.csv", "Rows of class,cost that price classes or characters"}},
      {&MapOptions::pixels,
       {"pixels", "walls|costs", "In an image, dark is a wall, or each shade is a cost"}},
      {&MapOptions::unknown,
       {"unknown", "wall|free", "What the unknown cells of a robot's map are"}},
      {&MapOptions::header,
       {"header", "yes|no", "Whether a CSV's first row of numbers only names the columns"}},
      {&MapOptions::blanks,
       {"blanks", "wall|skip", "A CSV's empty fields are walls, or a margin around the map"}},
      {&MapOptions::band, {"band", "N", "The band of a raster that has several, from 1"}},
      {&MapOptions::layer, {"layer", "NAME", "The subdataset of a file that has several"}},
      {&MapOptions::crs, {"crs", "EPSG:N", "The coordinate system of a raster that names none"}},
  };
  return rows;
}

}  // namespace wayfield::maps
